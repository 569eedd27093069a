// input x: distinct
// input y: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x4xi32>, %arg1: tensor<3x4xi32>) -> (tensor<3x8xi32> {jax.result_info = "result[0]"}, tensor<6x4xi32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<3x4xi32>) -> tensor<3x4x1xi32>
    %1 = stablehlo.broadcast_in_dim %arg1, dims = [0, 1] : (tensor<3x4xi32>) -> tensor<3x4x1xi32>
    %2 = stablehlo.concatenate %0, %1, dim = 2 : (tensor<3x4x1xi32>, tensor<3x4x1xi32>) -> tensor<3x4x2xi32>
    %3 = stablehlo.reshape %2 : (tensor<3x4x2xi32>) -> tensor<3x8xi32>
    %4 = call @atleast_2d(%arg1) : (tensor<3x4xi32>) -> tensor<3x4xi32>
    %5 = call @atleast_2d(%arg0) : (tensor<3x4xi32>) -> tensor<3x4xi32>
    %6 = stablehlo.concatenate %4, %5, dim = 0 : (tensor<3x4xi32>, tensor<3x4xi32>) -> tensor<6x4xi32>
    return %3, %6 : tensor<3x8xi32>, tensor<6x4xi32>
  }
  func.func private @atleast_2d(%arg0: tensor<3x4xi32>) -> tensor<3x4xi32> {
    return %arg0 : tensor<3x4xi32>
  }
}
