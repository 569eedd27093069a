// input i: whole -1 6
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x4xui8>) -> (tensor<3x4x5xf32> {jax.result_info = "result[0]"}, tensor<4x3x4xi1> {jax.result_info = "result[1]"}) {
    %0 = call @_one_hot(%arg0) : (tensor<3x4xui8>) -> tensor<3x4x5xf32>
    %1 = call @_one_hot_0(%arg0) : (tensor<3x4xui8>) -> tensor<4x3x4xi1>
    return %0, %1 : tensor<3x4x5xf32>, tensor<4x3x4xi1>
  }
  func.func private @_one_hot(%arg0: tensor<3x4xui8>) -> tensor<3x4x5xf32> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<3x4xui8>) -> tensor<3x4x1xui8>
    %1 = stablehlo.iota dim = 2 : tensor<1x1x5xui8>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1, 2] : (tensor<3x4x1xui8>) -> tensor<3x4x5xui8>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2] : (tensor<1x1x5xui8>) -> tensor<3x4x5xui8>
    %4 = stablehlo.compare EQ, %2, %3, UNSIGNED : (tensor<3x4x5xui8>, tensor<3x4x5xui8>) -> tensor<3x4x5xi1>
    %5 = stablehlo.convert %4 : (tensor<3x4x5xi1>) -> tensor<3x4x5xf32>
    return %5 : tensor<3x4x5xf32>
  }
  func.func private @_one_hot_0(%arg0: tensor<3x4xui8>) -> tensor<4x3x4xi1> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2] : (tensor<3x4xui8>) -> tensor<1x3x4xui8>
    %1 = stablehlo.iota dim = 0 : tensor<4x1x1xui8>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1, 2] : (tensor<1x3x4xui8>) -> tensor<4x3x4xui8>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2] : (tensor<4x1x1xui8>) -> tensor<4x3x4xui8>
    %4 = stablehlo.compare EQ, %2, %3, UNSIGNED : (tensor<4x3x4xui8>, tensor<4x3x4xui8>) -> tensor<4x3x4xi1>
    return %4 : tensor<4x3x4xi1>
  }
}
