// input cotangent: normal 0 1
// input k: in-turn 0 1
// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5xf32>, %arg1: tensor<i32>, %arg2: tensor<5xf32>) -> (tensor<5xf32> {jax.result_info = "result[0]"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.compare GT, %arg1, %c, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %1 = stablehlo.convert %0 : (tensor<i1>) -> tensor<i32>
    %2:2 = "stablehlo.case"(%1) ({
      %4 = stablehlo.reverse %arg2, dims = [0] : tensor<5xf32>
      %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %5 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<5xf32>
      %6 = stablehlo.add %4, %5 : tensor<5xf32>
      %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %7 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<5xf32>
      stablehlo.return %6, %7 : tensor<5xf32>, tensor<5xf32>
    }, {
      %4 = stablehlo.multiply %arg2, %arg2 : tensor<5xf32>
      %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %5 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<5xf32>
      stablehlo.return %4, %arg2 : tensor<5xf32>, tensor<5xf32>
    }) : (tensor<i32>) -> (tensor<5xf32>, tensor<5xf32>)
    %3 = "stablehlo.case"(%1) ({
      %4 = stablehlo.reverse %arg0, dims = [0] : tensor<5xf32>
      stablehlo.return %4 : tensor<5xf32>
    }, {
      %4 = stablehlo.multiply %2#1, %arg0 : tensor<5xf32>
      %5 = stablehlo.multiply %arg0, %2#1 : tensor<5xf32>
      %6 = stablehlo.add %4, %5 : tensor<5xf32>
      stablehlo.return %6 : tensor<5xf32>
    }) : (tensor<i32>) -> tensor<5xf32>
    return %3 : tensor<5xf32>
  }
}
