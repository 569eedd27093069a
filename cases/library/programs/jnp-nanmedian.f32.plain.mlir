// input x: holed 0.2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<11xf32>) -> (tensor<f32> {jax.result_info = "result"}) {
    %0 = call @nanmedian(%arg0) : (tensor<11xf32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
  func.func private @nanmedian(%arg0: tensor<11xf32>) -> tensor<f32> {
    %cst = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %0 = call @nanquantile(%arg0, %cst) : (tensor<11xf32>, tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
  func.func private @nanquantile(%arg0: tensor<11xf32>, %arg1: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<11xf32>, tensor<11xf32>) -> tensor<11xi1>
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %1 = call @_where(%0, %cst, %arg0) : (tensor<11xi1>, tensor<f32>, tensor<11xf32>) -> tensor<11xf32>
    %2 = "stablehlo.sort"(%1) <{dimension = 0 : i64, is_stable = true}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %34 = stablehlo.compare EQ, %arg2, %cst_11, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %35 = stablehlo.select %34, %cst_12, %arg2 : tensor<i1>, tensor<f32>
      %36 = stablehlo.compare NE, %arg2, %arg2, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_13 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
      %37 = stablehlo.select %36, %cst_13, %35 : tensor<i1>, tensor<f32>
      %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %38 = stablehlo.compare EQ, %arg3, %cst_14, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %39 = stablehlo.select %38, %cst_15, %arg3 : tensor<i1>, tensor<f32>
      %40 = stablehlo.compare NE, %arg3, %arg3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_16 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
      %41 = stablehlo.select %40, %cst_16, %39 : tensor<i1>, tensor<f32>
      %42 = stablehlo.compare LT, %37, %41, TOTALORDER : (tensor<f32>, tensor<f32>) -> tensor<i1>
      stablehlo.return %42 : tensor<i1>
    }) : (tensor<11xf32>) -> tensor<11xf32>
    %3 = stablehlo.compare NE, %2, %2, FLOAT : (tensor<11xf32>, tensor<11xf32>) -> tensor<11xi1>
    %4 = stablehlo.not %3 : tensor<11xi1>
    %5 = stablehlo.convert %4 : (tensor<11xi1>) -> tensor<11xi32>
    %6 = stablehlo.convert %5 : (tensor<11xi32>) -> tensor<11xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_0) applies stablehlo.add across dimensions = [0] : (tensor<11xf32>, tensor<f32>) -> tensor<f32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %8 = stablehlo.subtract %7, %cst_1 : tensor<f32>
    %9 = stablehlo.multiply %arg1, %8 : tensor<f32>
    %10 = stablehlo.floor %9 : tensor<f32>
    %11 = stablehlo.ceil %9 : tensor<f32>
    %12 = stablehlo.subtract %9, %10 : tensor<f32>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %13 = stablehlo.subtract %cst_2, %12 : tensor<f32>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %14 = stablehlo.subtract %7, %cst_3 : tensor<f32>
    %15 = stablehlo.minimum %10, %14 : tensor<f32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.maximum %cst_4, %15 : tensor<f32>
    %cst_5 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %17 = stablehlo.subtract %7, %cst_5 : tensor<f32>
    %18 = stablehlo.minimum %11, %17 : tensor<f32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %19 = stablehlo.maximum %cst_6, %18 : tensor<f32>
    %20 = stablehlo.convert %16 : (tensor<f32>) -> tensor<i32>
    %21 = stablehlo.convert %19 : (tensor<f32>) -> tensor<i32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %22 = stablehlo.compare LT, %20, %c, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_7 = stablehlo.constant dense<11> : tensor<i32>
    %23 = stablehlo.add %20, %c_7 : tensor<i32>
    %24 = stablehlo.select %22, %23, %20 : tensor<i1>, tensor<i32>
    %25 = stablehlo.dynamic_slice %2, %24, sizes = [1] : (tensor<11xf32>, tensor<i32>) -> tensor<1xf32>
    %26 = stablehlo.reshape %25 : (tensor<1xf32>) -> tensor<f32>
    %c_8 = stablehlo.constant dense<0> : tensor<i32>
    %27 = stablehlo.compare LT, %21, %c_8, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_9 = stablehlo.constant dense<11> : tensor<i32>
    %28 = stablehlo.add %21, %c_9 : tensor<i32>
    %29 = stablehlo.select %27, %28, %21 : tensor<i1>, tensor<i32>
    %30 = stablehlo.dynamic_slice %2, %29, sizes = [1] : (tensor<11xf32>, tensor<i32>) -> tensor<1xf32>
    %31 = stablehlo.reshape %30 : (tensor<1xf32>) -> tensor<f32>
    %32 = stablehlo.add %26, %31 : tensor<f32>
    %cst_10 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %33 = stablehlo.multiply %32, %cst_10 : tensor<f32>
    return %33 : tensor<f32>
  }
  func.func private @_where(%arg0: tensor<11xi1>, %arg1: tensor<f32>, %arg2: tensor<11xf32>) -> tensor<11xf32> {
    %0 = stablehlo.convert %arg1 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %2 = stablehlo.select %arg0, %1, %arg2 : tensor<11xi1>, tensor<11xf32>
    return %2 : tensor<11xf32>
  }
}
