// input c: whole 0 1
// input x: distinct
// input y: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<7x1xi1>, %arg1: tensor<7x5xf32>, %arg2: tensor<5xf32>) -> (tensor<7x5xf32> {jax.result_info = "result"}) {
    %0 = call @_where(%arg0, %arg1, %arg2) : (tensor<7x1xi1>, tensor<7x5xf32>, tensor<5xf32>) -> tensor<7x5xf32>
    return %0 : tensor<7x5xf32>
  }
  func.func private @_where(%arg0: tensor<7x1xi1>, %arg1: tensor<7x5xf32>, %arg2: tensor<5xf32>) -> tensor<7x5xf32> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<7x1xi1>) -> tensor<7x5xi1>
    %1 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<5xf32>) -> tensor<7x5xf32>
    %2 = stablehlo.select %0, %arg1, %1 : tensor<7x5xi1>, tensor<7x5xf32>
    return %2 : tensor<7x5xf32>
  }
}
