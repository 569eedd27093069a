// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x4x5xf32>) -> (tensor<2xf32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<1> : tensor<i32>
    %0 = call @trace(%arg0, %c) : (tensor<2x4x5xf32>, tensor<i32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
  func.func private @trace(%arg0: tensor<2x4x5xf32>, %arg1: tensor<i32>) -> tensor<2xf32> {
    %0 = stablehlo.iota dim = 0 : tensor<4x5xi32>
    %1 = stablehlo.iota dim = 1 : tensor<4x5xi32>
    %2 = stablehlo.convert %arg1 : tensor<i32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [] : (tensor<i32>) -> tensor<4x5xi32>
    %4 = stablehlo.add %0, %3 : tensor<4x5xi32>
    %5 = stablehlo.compare EQ, %4, %1, SIGNED : (tensor<4x5xi32>, tensor<4x5xi32>) -> tensor<4x5xi1>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x4x5xf32>
    %7 = call @_where(%5, %arg0, %6) : (tensor<4x5xi1>, tensor<2x4x5xf32>, tensor<2x4x5xf32>) -> tensor<2x4x5xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.reduce(%7 init: %cst_0) applies stablehlo.add across dimensions = [1, 2] : (tensor<2x4x5xf32>, tensor<f32>) -> tensor<2xf32>
    return %8 : tensor<2xf32>
  }
  func.func private @_where(%arg0: tensor<4x5xi1>, %arg1: tensor<2x4x5xf32>, %arg2: tensor<2x4x5xf32>) -> tensor<2x4x5xf32> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2] : (tensor<4x5xi1>) -> tensor<2x4x5xi1>
    %1 = stablehlo.select %0, %arg1, %arg2 : tensor<2x4x5xi1>, tensor<2x4x5xf32>
    return %1 : tensor<2x4x5xf32>
  }
}
